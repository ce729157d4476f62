variable "password" {
  type      = string
  sensitive = true
}

resource "alicloud_vpc" "main" {
  cidr_block = "10.0.0.0/16"
}

resource "alicloud_vswitch" "a" {
  vpc_id     = alicloud_vpc.main.id
  cidr_block = "10.0.1.0/24"
  zone_id    = "cn-hangzhou-h"
}

resource "alicloud_security_group" "web" {
  security_group_name = "web"
  description         = "For tests"
  vpc_id              = alicloud_vpc.main.id
  resource_group_id   = "rg-1"
  inner_access_policy = "Accept"
  tags                = { env = "test" }
}

resource "alicloud_security_group" "old" {
  name                = "old"
  vpc_id              = alicloud_vpc.main.id
  security_group_type = "enterprise"
}

resource "alicloud_security_group_rule" "https" {
  type              = "ingress"
  security_group_id = alicloud_security_group.web.id
  ip_protocol       = "tcp"
  port_range        = "443/443"
  cidr_ip           = "0.0.0.0/0"
  nic_type          = "intranet"
  policy            = "accept"
  priority          = 2
  description       = "For tests"
}

resource "alicloud_security_group_rule" "ipv6" {
  for_each          = toset(["ingress", "egress"])
  type              = each.key
  security_group_id = alicloud_security_group.web.id
  ip_protocol       = "all"
  ipv6_cidr_ip      = "::/0"
  policy            = "drop"
}

resource "alicloud_security_group_rule" "group" {
  for_each                 = toset(["ingress", "egress"])
  type                     = each.key
  security_group_id        = alicloud_security_group.web.id
  ip_protocol              = "icmp"
  source_security_group_id = "sg-1"
  source_group_owner_id    = "1234567890"
}

resource "alicloud_security_group_rule" "list" {
  for_each          = toset(["ingress", "egress"])
  type              = each.key
  security_group_id = alicloud_security_group.web.id
  ip_protocol       = "all"
  prefix_list_id    = "pl-1"
}

resource "alicloud_security_group_rule" "out" {
  type              = "egress"
  security_group_id = alicloud_security_group.web.id
  ip_protocol       = "all"
  cidr_ip           = "10.0.0.0/8"
}

resource "alicloud_instance" "private" {
  image_id        = "m-1"
  instance_type   = "ecs.g7.large"
  vswitch_id      = alicloud_vswitch.a.id
  security_groups = [alicloud_security_group.web.id]
}

resource "alicloud_instance" "prepaid" {
  image_id                            = "m-1"
  instance_type                       = "ecs.t6-c1m1.large"
  instance_name                       = "web"
  host_name                           = "web"
  description                         = "For tests"
  availability_zone                   = "cn-hangzhou-h"
  vswitch_id                          = alicloud_vswitch.a.id
  security_groups                     = [alicloud_security_group.web.id]
  private_ip                          = "10.0.1.10"
  internet_charge_type                = "PayByBandwidth"
  internet_max_bandwidth_out          = 5
  password                            = var.password
  role_name                           = "web"
  user_data                           = base64encode("#!/bin/sh\necho $${HOME}\n")
  resource_group_id                   = "rg-1"
  credit_specification                = "Standard"
  deletion_protection                 = true
  deployment_set_id                   = alicloud_ecs_deployment_set.main.id
  http_endpoint                       = "enabled"
  http_tokens                         = "required"
  security_enhancement_strategy       = "Active"
  private_pool_options_id             = "eap-1"
  private_pool_options_match_criteria = "Target"
  instance_charge_type                = "PrePaid"
  period                              = 3
  period_unit                         = "Month"
  renewal_status                      = "AutoRenewal"
  auto_renew_period                   = 1
  force_delete                        = true
  system_disk_category                = "cloud_essd"
  system_disk_size                    = 60
  system_disk_name                    = "root"
  system_disk_description             = "Root disk"
  system_disk_performance_level       = "PL1"
  tags                                = { env = "test" }
  data_disks {
    name              = "data"
    size              = 40
    category          = "cloud_essd"
    performance_level = "PL0"
    description       = "For tests"
    device            = "/dev/xvdb"
    snapshot_id       = "s-1"
  }
}

resource "alicloud_instance" "spot" {
  image_id                   = "m-1"
  instance_type              = "ecs.g7.large"
  subnet_id                  = "vsw-1"
  vpc_id                     = "vpc-1"
  security_groups            = ["sg-1"]
  key_name                   = alicloud_ecs_key_pair.named.id
  password_inherit           = false
  is_outdated                = false
  dedicated_host_id          = "dh-1"
  hpc_cluster_id             = alicloud_ecs_hpc_cluster.main.id
  spot_strategy              = "SpotWithPriceLimit"
  spot_price_limit           = 0.5
  spot_duration              = 1
  spot_interruption_behavior = "Stop"
  period                     = 1
  user_data                  = "#!/bin/sh\necho ${alicloud_instance.private.private_ip}\n"
}

resource "alicloud_instance" "encrypted" {
  image_id                            = "m-1"
  instance_type                       = "ecs.g8i.large"
  vswitch_id                          = alicloud_vswitch.a.id
  security_groups                     = [alicloud_security_group.web.id]
  internet_max_bandwidth_out          = 1
  system_disk_category                = "cloud_auto"
  system_disk_encrypted               = true
  system_disk_kms_key_id              = "key-1"
  system_disk_encrypt_algorithm       = "aes-256"
  system_disk_auto_snapshot_policy_id = alicloud_ecs_auto_snapshot_policy.daily.id
  system_disk_storage_cluster_id      = "dbsc-1"
  system_disk_provisioned_iops        = 1000
  system_disk_bursting_enabled        = true
  enable_jumbo_frame                  = true
  auto_release_time                   = "2035-01-01T00:00:00Z"
  ipv6_address_count                  = 1
  cpu_options {
    core_count       = 1
    threads_per_core = 2
  }
  image_options {
    login_as_non_root = true
  }
  data_disks {
    name                    = "data"
    size                    = 40
    category                = "cloud_auto"
    provisioned_iops        = 1000
    bursting_enabled        = true
    encrypted               = true
    kms_key_id              = "key-1"
    auto_snapshot_policy_id = "sp-1"
    description             = "For tests"
    device                  = "/dev/xvdb"
    snapshot_id             = "s-1"
  }
  data_disks {
    size              = 40
    category          = "cloud_essd"
    performance_level = "PL1"
  }
}

resource "alicloud_instance" "from_template" {
  image_id                = "m-1"
  instance_type           = "ecs.g7.large"
  vswitch_id              = alicloud_vswitch.a.id
  security_groups         = [alicloud_security_group.web.id]
  launch_template_id      = "lt-1"
  launch_template_name    = "web"
  launch_template_version = "2"
  ipv6_addresses          = ["2001:db8::1"]
}

resource "alicloud_ecs_instance_set" "prepaid" {
  amount                              = 2
  image_id                            = "m-1"
  instance_type                       = "ecs.g7.large"
  instance_name                       = "node"
  host_name                           = "node"
  unique_suffix                       = true
  description                         = "For tests"
  zone_id                             = "cn-hangzhou-h"
  vswitch_id                          = alicloud_vswitch.a.id
  security_group_ids                  = [alicloud_security_group.web.id]
  internet_charge_type                = "PayByTraffic"
  internet_max_bandwidth_out          = 5
  password                            = var.password
  ram_role_name                       = "node"
  resource_group_id                   = "rg-1"
  deletion_protection                 = false
  dedicated_host_id                   = "dh-1"
  hpc_cluster_id                      = "hpc-1"
  security_enhancement_strategy       = "Active"
  instance_charge_type                = "PrePaid"
  period                              = 1
  period_unit                         = "Month"
  auto_renew                          = true
  auto_renew_period                   = 1
  system_disk_category                = "cloud_essd"
  system_disk_size                    = 60
  system_disk_name                    = "root"
  system_disk_description             = "Root disk"
  system_disk_performance_level       = "PL0"
  system_disk_auto_snapshot_policy_id = "sp-1"
  tags                                = { env = "test" }
  data_disks {
    disk_name               = "data"
    disk_size               = 40
    disk_category           = "cloud_essd"
    disk_description        = "Data disk"
    performance_level       = "PL1"
    snapshot_id             = "s-1"
    encrypted               = true
    kms_key_id              = "key-1"
    auto_snapshot_policy_id = "sp-1"
  }
}

resource "alicloud_ecs_instance_set" "spot" {
  image_id           = "m-1"
  instance_type      = "ecs.g7.large"
  vswitch_id         = alicloud_vswitch.a.id
  security_group_ids = [alicloud_security_group.web.id]
  key_pair_name      = "deploy"
  password_inherit   = false
  deployment_set_id  = "ds-1"
  auto_release_time  = "2035-01-01T00:00:00Z"
  spot_strategy      = "SpotWithPriceLimit"
  spot_price_limit   = 0.5
  network_interfaces {
    network_interface_name = "second"
    description            = "For tests"
    primary_ip_address     = "10.0.1.20"
    security_group_id      = alicloud_security_group.web.id
    vswitch_id             = alicloud_vswitch.a.id
  }
}

resource "alicloud_ecs_command" "setup" {
  name             = "setup"
  type             = "RunShellScript"
  command_content  = base64encode("echo {{word}} ${alicloud_instance.private.private_ip}")
  description      = "For tests"
  enable_parameter = true
  timeout          = 120
  working_dir      = "/root"
}

resource "alicloud_ecs_invocation" "once" {
  command_id  = alicloud_ecs_command.setup.id
  instance_id = [alicloud_instance.private.id]
  parameters  = { word = "hello" }
  username    = "root"
}

resource "alicloud_ecs_invocation" "hourly" {
  command_id            = alicloud_ecs_command.setup.id
  instance_id           = [alicloud_instance.encrypted.id]
  repeat_mode           = "Period"
  frequency             = "0 0 * * * ?"
  windows_password_name = "admin"
}

resource "alicloud_ecs_disk" "data" {
  disk_name                    = "data"
  description                  = "For tests"
  zone_id                      = "cn-hangzhou-h"
  category                     = "cloud_auto"
  size                         = 40
  provisioned_iops             = 1000
  bursting_enabled             = true
  multi_attach                 = "Disabled"
  encrypted                    = true
  kms_key_id                   = "key-1"
  snapshot_id                  = "s-1"
  storage_set_id               = "ss-1"
  storage_set_partition_number = 2
  resource_group_id            = "rg-1"
  delete_auto_snapshot         = true
  tags                         = { env = "test" }
}

resource "alicloud_ecs_disk" "prepaid" {
  instance_id       = alicloud_instance.prepaid.id
  payment_type      = "Subscription"
  category          = "cloud_essd"
  performance_level = "PL1"
  size              = 40
}

resource "alicloud_ecs_disk" "old" {
  name              = "old"
  availability_zone = "cn-hangzhou-h"
  size              = 20
}

resource "alicloud_ecs_disk_attachment" "data" {
  disk_id              = alicloud_ecs_disk.data.id
  instance_id          = alicloud_instance.private.id
  bootable             = true
  delete_with_instance = true
  key_pair_name        = "deploy"
  password             = var.password
}

resource "alicloud_disk_attachment" "old" {
  disk_id     = alicloud_ecs_disk.old.id
  instance_id = alicloud_instance.private.id
}

resource "alicloud_ecs_snapshot" "data" {
  disk_id                       = alicloud_ecs_disk_attachment.data.disk_id
  snapshot_name                 = "data"
  description                   = "For tests"
  retention_days                = 7
  instant_access                = true
  instant_access_retention_days = 1
  resource_group_id             = "rg-1"
  tags                          = { env = "test" }
}

resource "alicloud_ecs_snapshot" "old" {
  disk_id = alicloud_ecs_disk.old.id
  name    = "old"
}

resource "alicloud_ecs_auto_snapshot_policy" "daily" {
  auto_snapshot_policy_name       = "daily"
  repeat_weekdays                 = ["1", "5"]
  time_points                     = ["2"]
  retention_days                  = 7
  enable_cross_region_copy        = true
  target_copy_regions             = ["cn-beijing"]
  copied_snapshots_retention_days = 7
  resource_group_id               = "rg-1"
  tags                            = { env = "test" }
  copy_encryption_configuration {
    encrypted  = true
    kms_key_id = "key-1"
  }
}

resource "alicloud_ecs_auto_snapshot_policy" "old" {
  name            = "old"
  repeat_weekdays = ["7"]
  time_points     = ["0"]
  retention_days  = -1
}

resource "alicloud_ecs_auto_snapshot_policy_attachment" "own" {
  auto_snapshot_policy_id = alicloud_ecs_auto_snapshot_policy.daily.id
  disk_id                 = "d-1"
}

resource "alicloud_ecs_auto_snapshot_policy_attachment" "outside" {
  auto_snapshot_policy_id = "sp-1"
  disk_id                 = alicloud_ecs_disk.data.id
}

resource "alicloud_ecs_key_pair" "named" {
  key_pair_name     = "deploy"
  public_key        = "ssh-rsa AAAAB3NzaC1yc2E"
  resource_group_id = "rg-1"
  tags              = { env = "test" }
}

resource "alicloud_key_pair" "prefixed" {
  key_name_prefix = "ci-"
}

resource "alicloud_ecs_key_pair_attachment" "named" {
  key_pair_name = alicloud_ecs_key_pair.named.key_pair_name
  instance_ids  = [alicloud_instance.private.id]
  force         = true
}

resource "alicloud_ecs_key_pair_attachment" "old" {
  key_name     = alicloud_key_pair.prefixed.key_name
  instance_ids = [alicloud_instance.prepaid.id]
}

resource "alicloud_ecs_network_interface" "listed" {
  vswitch_id                     = alicloud_vswitch.a.id
  network_interface_name         = "listed"
  description                    = "For tests"
  security_group_ids             = [alicloud_security_group.web.id]
  primary_ip_address             = "10.0.1.30"
  private_ip_addresses           = ["10.0.1.31"]
  ipv4_prefixes                  = ["10.0.1.64/28"]
  ipv6_addresses                 = ["2001:db8::2"]
  network_interface_traffic_mode = "Standard"
  queue_number                   = 2
  delete_on_release              = true
  resource_group_id              = "rg-1"
  tags                           = { env = "test" }
}

resource "alicloud_ecs_network_interface" "counted" {
  vswitch_id                         = alicloud_vswitch.a.id
  security_group_ids                 = [alicloud_security_group.web.id]
  secondary_private_ip_address_count = 2
  ipv4_prefix_count                  = 1
  ipv6_address_count                 = 1
}

resource "alicloud_ecs_network_interface" "old_listed" {
  vswitch_id      = alicloud_vswitch.a.id
  name            = "old"
  security_groups = [alicloud_security_group.web.id]
  private_ip      = "10.0.1.40"
  private_ips     = ["10.0.1.41"]
}

resource "alicloud_ecs_network_interface" "old_counted" {
  vswitch_id        = alicloud_vswitch.a.id
  security_groups   = [alicloud_security_group.web.id]
  private_ips_count = 1
}

resource "alicloud_ecs_network_interface_attachment" "listed" {
  instance_id               = alicloud_instance.private.id
  network_interface_id      = alicloud_ecs_network_interface.listed.id
  trunk_network_instance_id = "eni-1"
}

resource "alicloud_network_interface_attachment" "old" {
  instance_id          = alicloud_instance.private.id
  network_interface_id = alicloud_ecs_network_interface.old_listed.id
}

resource "alicloud_ecs_network_interface_permission" "partner" {
  account_id           = "1234567890"
  network_interface_id = alicloud_ecs_network_interface.counted.id
  permission           = "InstanceAttach"
}

resource "alicloud_ecs_activation" "office" {
  description           = "For tests"
  instance_count        = 5
  instance_name         = "office"
  ip_address_range      = "192.0.2.0/24"
  time_to_live_in_hours = 4
}

resource "alicloud_ecs_hpc_cluster" "main" {
  name        = "main"
  description = "For tests"
}

resource "alicloud_ecs_deployment_set" "main" {
  deployment_set_name                   = "main"
  description                           = "For tests"
  strategy                              = "Availability"
  on_unable_to_redeploy_failed_instance = "KeepStopped"
}

resource "alicloud_ram_role_attachment" "web" {
  role_name    = "web"
  instance_ids = [alicloud_instance.private.id]
}

resource "alicloud_ecs_ram_role_attachment" "spot" {
  ram_role_name = "web"
  instance_id   = alicloud_instance.spot.id
  policy        = jsonencode({ Version = "1", Statement = [{ Effect = "Allow", Action = ["oss:Get*"], Resource = ["*"] }] })
}

output "addresses" {
  value = [alicloud_instance.prepaid.public_ip, alicloud_instance.encrypted.public_ip, alicloud_instance.encrypted.private_ip, alicloud_instance.private.vpc_id]
}

output "ids" {
  value = [alicloud_ecs_instance_set.prepaid.instance_ids[0], alicloud_ecs_disk_attachment.data.id]
}

# The blocks from here on show what the provider drops.
resource "alicloud_security_group" "enterprise_accepts" {
  vpc_id              = alicloud_vpc.main.id
  security_group_type = "enterprise"
  inner_access_policy = "Accept"
}

resource "alicloud_security_group_rule" "range_and_list" {
  for_each          = toset(["ingress", "egress"])
  type              = each.key
  security_group_id = alicloud_security_group.web.id
  ip_protocol       = "all"
  cidr_ip           = "192.0.2.0/24"
  prefix_list_id    = "pl-1"
}

resource "alicloud_instance" "dropped" {
  image_id                      = "m-1"
  instance_type                 = "ecs.g6.large"
  vswitch_id                    = alicloud_vswitch.a.id
  security_groups               = [alicloud_security_group.web.id]
  instance_charge_type          = "PrePaid"
  period                        = 1
  auto_renew_period             = 6
  auto_release_time             = "2035-01-01T00:00:00Z"
  deletion_protection           = true
  system_disk_category          = "cloud_ssd"
  system_disk_performance_level = "PL2"
  system_disk_size              = 0
}

resource "alicloud_instance" "protected" {
  image_id             = "m-1"
  instance_type        = "ecs.g6.large"
  vswitch_id           = alicloud_vswitch.a.id
  security_groups      = [alicloud_security_group.web.id]
  system_disk_category = "cloud_ssd"
  deletion_protection  = true
}

resource "alicloud_ecs_instance_set" "dropped" {
  image_id                      = "m-1"
  instance_type                 = "ecs.g6.large"
  vswitch_id                    = alicloud_vswitch.a.id
  security_group_ids            = [alicloud_security_group.web.id]
  system_disk_category          = "cloud_ssd"
  system_disk_performance_level = "PL2"
  system_disk_size              = 0
}

resource "alicloud_ecs_command" "zero" {
  name            = "zero"
  type            = "RunShellScript"
  command_content = base64encode("true")
  timeout         = 0
}

resource "alicloud_ecs_invocation" "no_mode" {
  command_id  = alicloud_ecs_command.zero.id
  instance_id = [alicloud_instance.private.id]
  frequency   = "0 0 * * * ?"
}

resource "alicloud_ecs_disk" "no_level" {
  zone_id           = "cn-hangzhou-h"
  size              = 20
  performance_level = "PL1"
}

resource "alicloud_ecs_disk_attachment" "outside" {
  disk_id     = "d-1"
  instance_id = alicloud_instance.private.id
}

resource "alicloud_ecs_network_interface" "zero" {
  vswitch_id         = alicloud_vswitch.a.id
  security_group_ids = [alicloud_security_group.web.id]
  queue_number       = 0
}

resource "alicloud_ecs_key_pair" "from_file" {
  key_pair_name = "from-file"
  public_key    = "ssh-rsa AAAAB3NzaC1yc2E\n"
}

output "trimmed_key" {
  value = alicloud_ecs_key_pair.from_file.public_key
}

resource "alicloud_security_group_rule" "long_ipv6" {
  type              = "ingress"
  ip_protocol       = "all"
  security_group_id = "sg-1"
  ipv6_cidr_ip      = "2001:0DB8:0:0::/64"
}

resource "alicloud_instance" "market_price" {
  image_id             = "m-1"
  instance_type        = "ecs.g7.large"
  security_groups      = ["sg-1"]
  system_disk_category = "cloud_essd"
  spot_strategy        = "SpotAsPriceGo"
  spot_price_limit     = 0.5
}

output "long_ipv6" {
  value = alicloud_security_group_rule.long_ipv6.ipv6_cidr_ip
}
