package site

import (
	"fmt"

	"github.com/goccy/go-json"

	"github.com/discogen/discogen/gen/internal/emit"
	"github.com/discogen/discogen/gen/internal/model"
)

// packageIndex is the part of the search index that belongs to no module.
type packageIndex struct {
	// Each setting is its name and its environment variables.
	Settings [][]any `json:"settings"`
	// Named counts, for a resource, the other modules whose fields can name it.
	Named map[string]int `json:"named"`
}

func indexPackage(index *model.Index, parts []part) packageIndex {
	whole := packageIndex{Settings: [][]any{}, Named: map[string]int{}}
	for _, f := range index.Settings() {
		whole.Settings = append(whole.Settings, []any{indexName(f.Name, f.Python, f.Go, ""), f.Env})
	}
	for _, p := range parts {
		for _, resource := range p.Linked {
			whole.Named[resource]++
		}
	}
	return whole
}

// shardSize is where the search index moves on to another file.
const shardSize = 500_000

// shard is one file of the search index.
type shard struct {
	modules []string
	indexes []json.RawMessage
}

func shardsOf(parts []part) (shards []shard) {
	size := 0
	for _, p := range parts {
		if shards == nil || size+len(p.Search) > shardSize {
			shards, size = append(shards, shard{}), 0
		}
		last := &shards[len(shards)-1]
		last.modules, last.indexes = append(last.modules, p.Module), append(last.indexes, p.Search)
		size += len(p.Search)
	}
	return shards
}

func addSearch(out emit.Sink, shards []shard, whole packageIndex) error {
	for i, s := range shards {
		if err := addData(out, fmt.Sprintf("search-%d.js", i), fmt.Sprintf("shards[%d]", i), s.indexes); err != nil {
			return err
		}
	}
	return addData(out, "search-package.js", "whole", whole)
}
