// Package targets connects the name of each target to its emitter.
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

// all has a line for each of config.Targets.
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
