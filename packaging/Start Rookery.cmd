@rem Starts Rookery and opens its page. Close this window to stop it.
@"%~dp0rookery.exe" serve --open || pause
