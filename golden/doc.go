// Package golden compares what discogen generates with output that has been read and committed.
//
// A case is a folder in cases/ with a discogen.yaml, which names its sources, its overrides and,
// under emit, the targets that it is about. Beside them:
//
//	want/       the whole output; or error.txt if the run fails; and warnings.txt if it warns
//	case.yaml   optional: `only` and `omit` list the folders and path patterns to compare and to leave out
//
// `make golden` writes want/ afresh.
package golden
