"""What the cipher's exercises take as given."""

DIGITS = '0C2OMPIN'


def is_base202(text):
    return len(text) == 10 and text[:2].lower() == '0c' and all(digit in DIGITS for digit in text[2:].upper())


def base202_to_10(coin):
    return int(''.join(str(DIGITS.index(digit)) for digit in coin[2:].upper()), 8)


def base10_to_202(amount):
    return '0c' + ''.join(DIGITS[int(digit)] for digit in format(amount, '08o'))
