"""Files as they were first read, so that a job can travel, and later edits change nothing."""

from dataclasses import dataclass, field
from pathlib import Path

from rulewright.maps.plan import Plan
from rulewright.source.diagnostics import Findings, Span
from rulewright.source.files import Files, real_path
from rulewright.source.nodes import Mapping
from rulewright.source.shipped import home_of


@dataclass
class Snapshot:
    #: Where each path led, as it was asked for.
    places: dict[Path, Path] = field(default_factory=dict)
    texts: dict[Path, str] = field(default_factory=dict)
    #: What messages call each file, which would otherwise depend on a worker's folder.
    names: dict[Path, str] = field(default_factory=dict)
    maps: dict[Path, Plan] = field(default_factory=dict)


class SnapshotFiles(Files):
    """Reads from a snapshot, and adds to it whatever has to come from the disk."""

    def __init__(self, snapshot: Snapshot) -> None:
        super().__init__(Findings(), snapshot.texts)
        self.snapshot, self.maps = snapshot, snapshot.maps

    def trusts(self, node: Mapping) -> bool:
        return bool(home_of(node.span.source.path))

    def has(self, path: Path) -> bool:
        return path in self.snapshot.places or super().has(path)

    def read(self, path: Path, named_at: Span | None = None) -> Mapping:
        place = self.snapshot.places.get(path)
        tree = super().read(place if place and place != real_path(path) else path, named_at)
        source = tree.span.source
        if source.path:
            self.snapshot.places.setdefault(path, source.path)
            self.snapshot.texts.setdefault(source.path, source.text)
            source.name = self.snapshot.names.setdefault(source.path, source.name)
        return tree
