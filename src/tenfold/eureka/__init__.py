"""Eureka: roll two dice, open windows, and guess the word behind them."""
