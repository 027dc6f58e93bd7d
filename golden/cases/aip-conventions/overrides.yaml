conventions: aip
