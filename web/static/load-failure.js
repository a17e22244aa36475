// The app removes #loading as it starts, so an error while that is still in the
// page means that the app did not start.

/** @param {Event} event */
function reportLoadFailure(event) {
  const loading = document.getElementById("loading");
  const failed = document.getElementById("failed");
  if (loading && failed && !(event.target instanceof HTMLLinkElement)) {
    loading.hidden = true;
    failed.hidden = false;
    failed.setAttribute("role", "alert");
  }
}

addEventListener("error", reportLoadFailure, true);
addEventListener("unhandledrejection", reportLoadFailure);
