// Package targets lists the kinds of output that discogen can write.
package targets

import (
	"github.com/discogen/discogen/gen/internal/emit/docs"
	"github.com/discogen/discogen/gen/internal/emit/golang"
	"github.com/discogen/discogen/gen/internal/emit/modeljson"
	"github.com/discogen/discogen/gen/internal/emit/provider"
	"github.com/discogen/discogen/gen/internal/emit/python"
	"github.com/discogen/discogen/gen/internal/emit/schema"
	"github.com/discogen/discogen/gen/internal/emit/site"
	"github.com/discogen/discogen/gen/internal/emit/typescript"
)

// all is every target. One named x writes the folder x/ or the file x.json.
var all = []Kind{
	{Model, modeljson.New},
	{"schema", schema.New},
	{"python", python.New},
	{"typescript", typescript.New},
	{"go", golang.New},
	{"provider", provider.New},
	{"docs", docs.New},
	{"site", site.New},
}
