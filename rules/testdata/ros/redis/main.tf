resource "alicloud_vswitch" "main" {
  vpc_id     = "vpc-1"
  zone_id    = "cn-hangzhou-h"
  cidr_block = "10.0.0.0/24"
}

variable "password" {
  type      = string
  sensitive = true
}

resource "alicloud_kvstore_instance" "full" {
  instance_class              = "redis.master.small.default"
  engine_version              = "5.0"
  db_instance_name            = "cache"
  password                    = var.password
  vswitch_id                  = alicloud_vswitch.main.id
  secondary_zone_id           = "cn-hangzhou-i"
  security_group_id           = "sg-1"
  resource_group_id           = "rg-1"
  shard_count                 = 2
  instance_release_protection = true
  ssl_enable                  = "Enable"
  payment_type                = "PrePaid"
  period                      = "12"
  auto_renew                  = true
  auto_renew_period           = 3
  vpc_auth_mode               = "Close"
  maintain_start_time         = "02:00Z"
  maintain_end_time           = "03:00Z"
  backup_time                 = "04:00Z-05:00Z"
  backup_period               = ["Monday", "Friday"]
  enable_backup_log           = 1
  private_connection_prefix   = "cacheinner"
  private_connection_port     = "6380"
  config                      = { maxmemory-policy = "allkeys-lru" }
  security_ips                = ["10.0.0.0/24", "10.0.1.0/24"]
  tags                        = { env = "prod" }
}

resource "alicloud_kvstore_instance" "old" {
  instance_class       = "redis.master.small.default"
  instance_name        = "sessions"
  instance_charge_type = "PostPaid"
  node_type            = "double"
  parameters {
    name  = "maxmemory-policy"
    value = "noeviction"
  }
  parameters {
    name  = "timeout"
    value = "60"
  }
  availability_zone = "cn-hangzhou-h"
  vswitch_id        = "vsw-1"
}

resource "alicloud_kvstore_backup_policy" "old" {
  instance_id   = alicloud_kvstore_instance.old.id
  backup_period = ["Sunday"]
  backup_time   = "03:00Z-04:00Z"
}

resource "alicloud_kvstore_account" "app" {
  instance_id       = alicloud_kvstore_instance.full.id
  account_name      = "app"
  account_password  = var.password
  description       = "Application"
  account_type      = "Normal"
  account_privilege = "RoleReadOnly"
}

output "kvstore_instance_full_connection_domain" { value = alicloud_kvstore_instance.full.connection_domain }
output "kvstore_account_app_id" { value = alicloud_kvstore_account.app.id }

# The provider sends neither: there is no VPC, and no backup schedule.
resource "alicloud_kvstore_instance" "dropped" {
  instance_class    = "redis.master.small.default"
  zone_id           = "cn-hangzhou-h"
  vpc_auth_mode     = "Close"
  enable_backup_log = 1
}
