"""The dashboard, for `streamlit run streamlit_app.py`."""

from mastermind.dashboard.app import main

main()
