"""Streamlit's options. `.streamlit/config.toml` holds the shared ones for `streamlit run`."""

SHARED_OPTIONS: dict[str, object] = {
    "server.showEmailPrompt": False,
    "server.fileWatcherType": "none",
    "server.maxMessageSize": 16,
    "browser.gatherUsageStats": False,
    "client.toolbarMode": "minimal",
    "client.showErrorLinks": False,
    # A full garbage collection after each guess would stall a class.
    "runner.postScriptGC": False,
    "theme.light.primaryColor": "#0f6b63",
    "theme.dark.primaryColor": "#14857a",
}

LAUNCHER_OPTIONS: dict[str, object] = {
    **SHARED_OPTIONS,
    "server.headless": True,
    "server.baseUrlPath": "",
    "client.showErrorDetails": "none",
    # With a wildcard address, the banner would ask a web service for this computer's public IP.
    "logger.hideWelcomeMessage": True,
    "logger.level": "warning",
}
