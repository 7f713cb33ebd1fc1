"""The computer's Chinese fonts, for matplotlib's pictures and for worksheets."""

import functools
import re
from pathlib import Path

_FILES = re.compile(
    r"notosans(cjk|[st]c)|sourcehansans|msyh|msjh|simhei|pingfang|heiti|sans gb|wqy"
)
SIMPLIFIED = (
    "Noto Sans CJK SC", "Noto Sans SC", "Source Han Sans SC", "Microsoft YaHei", "PingFang SC",
    "Hiragino Sans GB", "Heiti SC", "WenQuanYi Zen Hei", "WenQuanYi Micro Hei", "SimHei",
)  # fmt: skip
TRADITIONAL = (
    "Noto Sans CJK TC", "Noto Sans TC", "Source Han Sans TC", "Microsoft JhengHei", "PingFang TC",
    "Heiti TC",
)  # fmt: skip
# matplotlib may see only the first face of a collection, which in Noto's is the Japanese one.
OTHERS = ("Noto Sans CJK JP", "Arial Unicode MS")


@functools.cache
def chinese_font_files() -> list[Path]:
    from matplotlib.font_manager import findSystemFonts

    files = sorted(map(Path, findSystemFonts()))
    return [file for file in files if _FILES.search(file.name.lower())]
