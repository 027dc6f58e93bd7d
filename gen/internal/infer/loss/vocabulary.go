package loss

import (
	"regexp"
	"strings"

	"github.com/discogen/discogen/gen/internal/infer/rule"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/model/naming"
)

// nouns sorts resources by how their names end.
var nouns = vocabulary(map[model.Rule]string{
	rule.StoreName: `database, db, db system, table, keyspace, dataset, data set, cluster, lake, warehouse, ledger,
		corpus, catalog, collection, search index, vector index, glossary, taxonomy, entry group, value map,
		dns zone, managed zone, stream, calendar, mailbox, account,
		store, datastore, featurestore, metastore, storage, bucket, disk, drive, volume, share, filesystem, file system,
		storage pool, snapshot, snapshot group, backup, backup run, image, archive, vault,
		repository, repo, registry, workspace, queue, topic, project, folder, organization, org, tenant`,
	rule.MachineName: "instance, server, machine, vm, node, node pool, workstation",
	rule.ContentName: `document, file, object, blob, entity, catalog item, message, conversation, session, memory,
		model, artifact, time series, study, trial, issue, comment`,
	rule.KeyMaterial: `secret, crypto key, encryption key, kms key, key version, key ring, keystore,
		certificate authority`,
	rule.DescribesOnly: `template, policy, plan, schedule, config, configuration, setting, settings, profile, rule,
		view, check, preference set, reservation, request, job, task, batch, invocation, pipeline, trigger, function,
		routine, workflow, worker pool`,
	rule.Wiring: `address, ip, network, subnetwork, subnet, firewall, route, router, gateway, proxy, endpoint,
		load balancer, backend service, backend bucket, target pool, target instance, target server, target project,
		record set, dns record, peering, connection, connector, channel, link, attachment, association, binding,
		route table, routing table, certificate, license, role, service account`,
})

// isStore reports whether a name that nouns gives a rule for is that of something with data.
func isStore(kind model.Rule) bool {
	return kind != "" && kind != rule.DescribesOnly && kind != rule.Wiring
}

// protectedNouns are the ends of the names of what is kept even when a program drops it.
var protectedNouns = vocabulary(map[model.Rule]string{
	rule.Database:  "database, db, db system, table, keyspace",
	rule.Cluster:   "cluster",
	rule.Hierarchy: "project, folder, organization, org",
	rule.Authority: "certificate authority",
})

// fieldTerms are found anywhere in a field's name.
var fieldTerms = vocabulary(map[model.Rule]string{
	rule.StorageSize: `disks, boot disk, data disk, disk size, disk type, disk config, disk space, volume size,
		storage size, storage capacity, storage quota, allocated storage, data size, memory size,
		size bytes, size mb, stored bytes, storage bytes, storage mb, used bytes, capacity bytes,
		size gb, size gib, size tb, size tib, capacity gb, capacity gib, capacity tb, capacity tib,
		storage gb, storage gib, storage tb, storage tib, disk gb, disk gib`,
	rule.Backups: "backup, backups, snapshot, snapshots, pitr, time recovery, persistence",
	rule.ProtectionField: `deletion protection, delete protection, drop protection, termination protection,
		destroy protection, deletion protected, delete protected, prevent deletion, prevent destroy, deletion lock`,
	rule.Retention:       "retention",
	rule.EncryptedAtRest: "kms key, cmek, crypto key, encryption key, encryption spec, encryption config",
})

// elsewhere is found in the name of a field that is about another resource, or about those made from this one.
var elsewhere = vocabulary(map[model.Rule]string{
	rule.DescribesOnly: "template, source, destination, target",
})

// verbs are found anywhere in a method's name.
var verbs = vocabulary(map[model.Rule]string{
	rule.Backups: "backup, snapshot, restore",
	rule.ContentMethods: `upload, download, import, export data, ingest, upsert, purge, pull, read, write,
		execute sql`,
})

// storageUnit matches the description of an amount of storage.
var storageUnit = regexp.MustCompile(`(?i)\b(?:[GT]i?B|(?:gig|gib|ter|teb)[ai]bytes?)\b`)

// warning matches the description of a delete that takes data with it.
var warning = regexp.MustCompile(`(?i)\b(?:all|its|their) (?:\w+ ){0,3}(?:data|contents?)\b|` +
	`\bdata (?:\w+ ){1,3}lost\b|\band all (?:of )?(?:the|its) resources\b`)

// terms gives the rule that each phrase of one or two words is evidence for.
type terms map[[2]string]model.Rule

// vocabulary takes the phrases of each rule, set apart by commas.
func vocabulary(phrases map[model.Rule]string) terms {
	all := terms{}
	for reason, list := range phrases {
		for phrase := range strings.SplitSeq(list, ",") {
			var term [2]string
			words := strings.Fields(phrase)
			copy(term[len(term)-len(words):], words)
			all[term] = reason
		}
	}
	return all
}

// ending returns the rule of the longest phrase that a name ends in, or nothing.
func (t terms) ending(name naming.Words) model.Rule {
	if n := len(name); n > 1 && t[[2]string(name[n-2:])] != "" {
		return t[[2]string(name[n-2:])]
	}
	return t[[2]string{"", name.Last()}]
}

// within returns the rule of the first phrase in a name, or nothing.
func (t terms) within(name naming.Words) model.Rule {
	for i := range name {
		if reason := t.ending(name[:i+1]); reason != "" {
			return reason
		}
	}
	return ""
}
