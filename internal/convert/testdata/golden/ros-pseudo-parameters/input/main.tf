data "alicloud_regions" "here" {
  current = true
}

data "alicloud_account" "me" {}

resource "alicloud_ram_policy" "logs" {
  policy_name = "logs"
  policy_document = jsonencode({
    Version = "1"
    Statement = [{
      Effect   = "Allow"
      Action   = ["log:Get*"]
      Resource = ["acs:log:${data.alicloud_regions.here.regions[0].id}:${data.alicloud_account.me.id}:project/*"]
    }]
  })
}
