resource "alicloud_vswitch" "main" {
  vpc_id     = "vpc-1"
  zone_id    = "cn-hangzhou-h"
  cidr_block = "10.0.0.0/24"
}

variable "password" {
  type      = string
  sensitive = true
}

resource "alicloud_alikafka_instance" "full" {
  name            = "events"
  deploy_type     = 4
  disk_size       = 500
  disk_type       = 1
  io_max_spec     = "alikafka.hw.2xlarge"
  eip_max         = 3
  partition_num   = 50
  spec_type       = "professional"
  paid_type       = "PrePaid"
  vswitch_id      = alicloud_vswitch.main.id
  vswitch_ids     = [alicloud_vswitch.main.id, "vsw-2"]
  security_group  = "sg-1"
  service_version = "2.2.0"
  kms_key_id      = "key-1"
  config          = jsonencode({ "enable.acl" = "true" })
  tags            = { env = "prod" }
}

resource "alicloud_alikafka_instance" "old" {
  deploy_type = 5
  disk_size   = 500
  disk_type   = 0
  io_max      = 20
  topic_quota = 50
  vswitch_id  = "vsw-1"
}

resource "alicloud_alikafka_instance" "serverless" {
  deploy_type   = 5
  instance_type = "alikafka_serverless"
  vswitch_id    = alicloud_vswitch.main.id
  serverless_config {
    reserved_publish_capacity   = 60
    reserved_subscribe_capacity = 60
  }
}

resource "alicloud_alikafka_topic" "events" {
  instance_id   = alicloud_alikafka_instance.full.id
  topic         = "events"
  remark        = "Events"
  partition_num = 6
  compact_topic = false
  local_topic   = true
  configs       = jsonencode({ "retention.ms" = "3600000" })
  tags          = { env = "prod" }
}

resource "alicloud_alikafka_consumer_group" "new" {
  instance_id = alicloud_alikafka_instance.full.id
  consumer_id = "billing"
  remark      = "Billing"
  tags        = { env = "prod" }
}

resource "alicloud_alikafka_consumer_group" "old" {
  instance_id = alicloud_alikafka_instance.full.id
  consumer_id = "audit"
  description = "Audit"
}

resource "alicloud_alikafka_sasl_user" "app" {
  instance_id = alicloud_alikafka_instance.full.id
  username    = "app"
  password    = var.password
  type        = "scram"
  mechanism   = "SCRAM-SHA-256"
}

resource "alicloud_alikafka_sasl_acl" "app" {
  instance_id               = alicloud_alikafka_instance.full.id
  username                  = alicloud_alikafka_sasl_user.app.username
  acl_resource_type         = "Topic"
  acl_resource_name         = alicloud_alikafka_topic.events.topic
  acl_resource_pattern_type = "LITERAL"
  acl_operation_type        = "Write"
  acl_permission_type       = "ALLOW"
  host                      = "*"
}

output "alikafka_instance_full_end_point" { value = alicloud_alikafka_instance.full.end_point }

# It gets disk type 0 and the first vSwitch's VPC, and no public traffic, topic quota or IoMax.
resource "alicloud_alikafka_instance" "dropped" {
  deploy_type   = 5
  disk_size     = 500
  io_max        = 0
  io_max_spec   = "alikafka.hw.2xlarge"
  eip_max       = 3
  partition_num = 50
  topic_quota   = 50
  vswitch_ids   = [alicloud_vswitch.main.id, "vsw-2"]
}

output "alikafka_consumer_group_old_remark" { value = alicloud_alikafka_consumer_group.old.remark }
