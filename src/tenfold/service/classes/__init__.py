"""Classes: a crew of a teacher and pupils, to which word lists are set as challenges."""
