//go:build !unix

package write

// writable cannot ask without trying, so here a read-only folder shows only when a file is moved in.
func writable(string) error { return nil }
