"""The data sets. Each module here lists its own in `DATA_SETS`, and nothing else needs to know of them."""

from masdar.datasets.collection import Collection
from masdar.datasets.declaration import Credit, DataSet, GitHub, Translation, Wheel, declared, holder_of

__all__ = ["Collection", "Credit", "DataSet", "GitHub", "Translation", "Wheel", "declared", "holder_of"]
