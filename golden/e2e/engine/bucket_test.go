package engine_test

import (
	"testing"

	"github.com/fsouza/fake-gcs-server/fakestorage"

	"github.com/discogen/discogen/golden/e2e/engine"
)

// fake-gcs-server is a server that this project did not write. Of a bucket it keeps little but the
// name, versioning and the default hold.
func TestBucketAgainstFakeGCSServer(t *testing.T) {
	t.Parallel()
	server, err := fakestorage.NewServerWithOptions(fakestorage.Options{Scheme: "http", Host: "127.0.0.1"})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(server.Stop)
	stack := stackAt(t, cloud, server.URL())
	program := func(versioned bool) engine.Inline {
		return declare(declaration{
			"storage/bucket:Bucket", "logs",
			map[string]any{"name": "logs", "versioning": map[string]any{"enabled": versioned}},
		})
	}
	expectVersioning := func(want bool) {
		t.Helper()
		if bucket, err := server.Backend().GetBucket("logs"); err != nil || bucket.VersioningEnabled != want {
			t.Fatalf("got %+v, %v; want versioning to be %t", bucket, err, want)
		}
	}

	stack.Up(program(true), engine.Changes{"create": 2})
	expectVersioning(true)
	stack.Up(program(false), engine.Changes{"update": 1})
	expectVersioning(false)

	server.CreateBucketWithOpts(fakestorage.CreateBucketOpts{Name: "older"})
	stack.Refresh()
	stack.Import("gcp:storage/bucket:Bucket", "older", "older")
	stack.Preview(program(false), engine.Changes{"delete": 1})

	stack.Destroy()
	if buckets, err := server.Backend().ListBuckets(); err != nil || len(buckets) > 0 {
		t.Errorf("left behind: %v, %v", buckets, err)
	}
}
