"""The kinds of exercise that suit any subject."""
