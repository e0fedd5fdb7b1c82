"""Which cells are selected, and where each key takes the cursor."""

from dataclasses import dataclass

from game.tables.editing import HEADING, Area, Cell, filled_lines, line_count, text_at
from game.tables.table import Table

FIRST = Cell(0, 0)


@dataclass
class Selection:
    cursor: Cell = FIRST  # where typing goes
    anchor: Cell = FIRST  # the area's two corners. Shift moves the far one.
    far: Cell = FIRST
    tabbed_from: int | None = None  # Enter comes back to the column where a run of Tabs began

    @property
    def area(self) -> Area:
        return Area.between(self.anchor, self.far)

    def go_to(self, cell: Cell, extend: bool = False) -> None:
        self.tabbed_from = None
        self.far = cell
        if not extend:
            self.anchor = cell
        self.cursor = self.anchor

    def select(self, anchor: Cell, far: Cell) -> None:
        self.go_to(anchor)
        self.go_to(far, extend=True)

    def keep_in(self, table: Table) -> None:
        self.cursor = within(table, self.cursor)
        self.anchor = within(table, self.anchor)
        self.far = within(table, self.far)

    def tab(self, step: int) -> None:
        if self.area.size > 1:
            self._step_inside(step, along_lines=True)
            return
        line, across = self.cursor
        began = across if self.tabbed_from is None else self.tabbed_from
        self.go_to(Cell(line, across + step))
        self.tabbed_from = min(began, across + step)

    def enter(self, step: int) -> None:
        if self.area.size > 1:
            self._step_inside(step, along_lines=False)
            return
        line, across = self.cursor
        if self.tabbed_from is not None and step >= 0:
            across = self.tabbed_from
        self.go_to(Cell(line + step, across))

    def _step_inside(self, step: int, along_lines: bool) -> None:
        """From the end of the area, it comes round to the start."""
        lines, columns = self.area
        down = lines.index(self.cursor.line)
        right = columns.index(self.cursor.across)
        if along_lines:
            down, right = divmod(down * len(columns) + right + step, len(columns))
        else:
            right, down = divmod(right * len(lines) + down + step, len(lines))
        self.cursor = Cell(lines[down % len(lines)], columns[right % len(columns)])


def within(table: Table, cell: Cell) -> Cell:
    """The spare line and the spare column count as within."""
    line = max(HEADING, min(cell.line, line_count(table)))
    return Cell(line, max(0, min(cell.across, len(table.columns))))


def last_cell(table: Table) -> Cell:
    return Cell(line_count(table) - 1, len(table.columns) - 1)


def edge_of_data(table: Table, start: Cell, right: int, down: int) -> Cell:
    """Where Ctrl and an arrow go: to the end of a run of filled cells, or else to the next one."""
    if down:
        filled = filled_lines(table, start.across)
        return start._replace(line=_edge(filled, start.line - HEADING, down) + HEADING)
    texts = [text_at(table, Cell(start.line, across)) for across in range(len(table.columns))]
    return start._replace(across=_edge([*map(bool, texts)], start.across, right))


def _edge(filled: list[bool], start: int, step: int) -> int:
    if start >= len(filled):  # in the spare line or column
        return start if step > 0 else len(filled) - 1
    ahead = filled[start::step]
    if all(ahead[:2]):
        run = ahead.index(False) if False in ahead else len(ahead)
        distance = run - 1
    elif any(ahead[1:]):
        distance = ahead.index(True, 1)
    else:
        distance = len(ahead) - 1
    return start + step * distance
