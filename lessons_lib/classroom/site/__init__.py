"""The course as a static site, in which Python runs inside each student's browser."""
