"""The first edition: each category with its entries, separated by commas. Categories are model-labelled."""

from tenfold.eureka.builtin.edition1 import nature

CATEGORIES = nature.CATEGORIES
