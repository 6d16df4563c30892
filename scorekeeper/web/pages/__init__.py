"""One module for each area of the site. The app registers the `blueprint` of every one."""
