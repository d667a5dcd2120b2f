"""No-limit hold'em: the button, the betting and the showdown (P8 to P10, P16 to P21)."""
