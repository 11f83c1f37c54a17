"""The par of each seed, a digit of base 36. Written by make_pars.py."""

PARS = {
    4: "88c879987c95a89598a5789974887578658669867847566686",
    5: "bada97b74bc7ba998aa7a9aa7c9ac7c9b9c9bbab7abba889a9",
    6: "bdegfegd9bc9bdabbbb9cebdcdbgbg9baagee7cccaeaba89ee",
}
