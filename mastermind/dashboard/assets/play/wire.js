// The link to Python. It hands each response, and the way to send a request, to the table.

export default function ({ data, setStateValue }) {
  window.mastermindWire = { ...data, send: (request) => setStateValue("request", request) };
  window.dispatchEvent(new Event("mastermind-wire"));
}
