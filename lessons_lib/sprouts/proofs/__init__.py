"""Why a game must end."""
