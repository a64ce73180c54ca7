"""A game in progress: setting it up, acting, undoing, recording and verifying."""
