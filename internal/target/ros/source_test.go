package ros_test

import (
	"testing"

	"github.com/stackferry/stackferry/internal/terraform/eval"
	"github.com/stackferry/stackferry/internal/terraform/eval/evaltest"
)

func TestDataSources(t *testing.T) {
	const current = `
		provider "alicloud" { region = "cn-beijing" }
		data "alicloud_regions" "r" { current = true }
		output "o" { value = [data.alicloud_regions.r.ids, data.alicloud_regions.r.regions[0].id, data.alicloud_regions.r.regions[0].local_name] }`
	evaltest.Run(t, []evaltest.Case{{
		Name: "the account is the stack's",
		Source: `
			data "alicloud_account" "a" {}
			data "alicloud_caller_identity" "me" {}
			output "o" { value = [data.alicloud_account.a.id, data.alicloud_caller_identity.me.account_id, data.alicloud_caller_identity.me.id] }`,
		Want: `
			output o = [account, account, data.alicloud_caller_identity.me.id]
			input data.alicloud_caller_identity.me`,
	}, {
		Name:   "the current region is the stack's",
		Source: current,
		Want:   `output o = [[region="cn-beijing"], region="cn-beijing", data.alicloud_regions.r.regions[0].local_name]`,
	}, {
		Name:   "a plan gives its text",
		Source: current,
		With: func(r *eval.Request) {
			r.PlanData = evaltest.Answers(`{"data.alicloud_regions.r": {"ids": ["listed"], "regions": [{"id": "detailed"}]}}`)
		},
		Want: `output o = [[region="listed"], region="detailed", data.alicloud_regions.r.regions[0].local_name]`,
	}, {
		Name: "all regions must be looked up",
		Source: `
			data "alicloud_regions" "r" {}
			output "o" { value = data.alicloud_regions.r.ids }`,
		Want: `
			output o = data.alicloud_regions.r.ids
			input data.alicloud_regions.r`,
	}})
}
