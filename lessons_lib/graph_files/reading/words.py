"""What a single cell or word means: a number, a column's title, a short name."""

import math
import re

from lessons_lib.graph_files.reading.cleaning import narrow

_NUMBER = re.compile(
    r"[+-]?(?:[0-9]{1,99}(?:\.[0-9]{0,99})?|\.[0-9]{1,99})(?:[eE][+-]?[0-9]{1,3})?"
)
MEASURE = re.compile(
    r"([$€£¥]?) ?([-−+]?[0-9][0-9.,]*(?:[eE][+-]?[0-9]+)?|\.[0-9]+) ?([^\W\d_]{0,12}|[$€£%])"
)
_SHORT = re.compile(r"[^\W\d_]?[0-9]*'?|[A-Z]{2}|\x01[0-9]+\x01")
_UNITS = re.compile(r"[(\[].*|[\s_#*.:?-]")
_NTH_NEIGHBOUR = re.compile("(?:neighbou?r|adjacent|邻点|鄰點|邻居|鄰居)[0-9]+")

_TITLES = {
    "from": "from source src start origin tail u begin von de desde "
    "起点 起點 始点 始點 从 從 源 出发地 出發地 起始点 起始點",
    "to": "to target dst dest destination end head v finish nach bis ziel vers hasta "
    "终点 終點 到 至 目标 目標 目的地",
    "weight": "weight w length len distance dist cost time minutes km miles value gewicht länge "
    "权 權 权重 權重 权值 權值 长度 長度 距离 距離",
    "label": "label name bridge edge street road 名称 名稱 名字 标签 標籤 桥 橋 桥名 橋名",
    "direction": "type direction directed isdirected oneway isoneway twoway bidirectional "
    "方向 单向 單向 单行 單行 单行道 單行道 双向 雙向",
    "remarks": "remark remarks note notes comment comments 备注 備註 说明 說明",
    "id": "id key no number index edgeid 编号 編號 序号 序號",
    "neighbours": "neighbours neighbors adjacent adjacentto adjacentvertices adjacency "
    "邻点 鄰點 邻居 鄰居 相邻顶点 相鄰頂點 邻接点 鄰接點",
    "total": "total totals sum degree deg summe 合计 合計 总计 總計 度 度数 度數",
}
_ROLES = {title: role for role, titles in _TITLES.items() for title in titles.split()}
for _noun in ("node", "vertex", "point", "city", "station", "顶点", "頂點", "节点", "節點"):
    _ROLES |= {f"{_noun}1": "from", f"{_noun}a": "from", f"from{_noun}": "from"}
    _ROLES |= {f"{_noun}2": "to", f"{_noun}b": "to", f"to{_noun}": "to"}
    _ROLES |= {f"source{_noun}": "from", f"start{_noun}": "from"}
    _ROLES |= {f"target{_noun}": "to", f"end{_noun}": "to"}


def role(title: str) -> str | None:
    """What a column with this title holds, if the title is a usual one."""
    word = bare(title)
    return "neighbours" if _NTH_NEIGHBOUR.fullmatch(word) else _ROLES.get(word)


def bare(title: str) -> str:
    """The title without its units, spaces and capitals."""
    return _UNITS.sub("", narrow(title[:60])).casefold()


def number(text: str) -> float | None:
    """The finite number that `text` spells, as an int if it is whole."""
    if text.isascii() and text.isdigit() and len(text) < 100:
        return int(text)
    text = narrow(text).replace("−", "-")
    if not _NUMBER.fullmatch(text) or not math.isfinite(value := float(text)):
        return None
    return int(value) if value.is_integer() and abs(value) < 2**53 else value


def is_short(name: str) -> bool:
    """Whether this is a name like A, 12 or v3, which is never half of a longer name."""
    return _SHORT.fullmatch(name) is not None
