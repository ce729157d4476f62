variable "password" {
  type      = string
  sensitive = true
}

resource "alicloud_elasticsearch_instance" "new" {
  version                       = "7.10_with_X-Pack"
  description                   = "search"
  vswitch_id                    = "vsw-1"
  password                      = var.password
  instance_category             = "x-pack"
  zone_count                    = 2
  resource_group_id             = "rg-1"
  payment_type                  = "Subscription"
  period                        = 1
  enable_public                 = true
  enable_kibana_public_network  = true
  enable_kibana_private_network = false
  private_whitelist             = ["10.0.0.0/24"]
  public_whitelist              = ["192.0.2.0/24"]
  kibana_whitelist              = ["192.0.2.1/32"]
  tags                          = { env = "prod" }
  data_node_configuration {
    amount            = 2
    spec              = "elasticsearch.sn2ne.large"
    disk              = 20
    disk_type         = "cloud_essd"
    disk_encryption   = true
    performance_level = "PL1"
  }
  master_configuration {
    amount    = 3
    spec      = "elasticsearch.sn2ne.large"
    disk      = 20
    disk_type = "cloud_essd"
  }
  kibana_configuration {
    spec   = "elasticsearch.n4.small"
    amount = 1
  }
}

resource "alicloud_elasticsearch_instance" "old" {
  version                          = "7.10_with_X-Pack"
  vswitch_id                       = "vsw-1"
  password                         = var.password
  instance_charge_type             = "PostPaid"
  data_node_amount                 = 2
  data_node_spec                   = "elasticsearch.sn2ne.large"
  data_node_disk_size              = 20
  data_node_disk_type              = "cloud_essd"
  data_node_disk_encrypted         = false
  data_node_disk_performance_level = "PL1"
  master_node_spec                 = "elasticsearch.sn2ne.large"
  master_node_disk_type            = "cloud_ssd"
  kibana_node_spec                 = "elasticsearch.n4.small"
}

output "elasticsearch_instance_new_domain" { value = alicloud_elasticsearch_instance.new.domain }

# The provider drops the last four arguments.
resource "alicloud_elasticsearch_instance" "dropped" {
  version                          = "7.10_with_X-Pack"
  vswitch_id                       = "vsw-1"
  password                         = var.password
  data_node_amount                 = 2
  data_node_spec                   = "elasticsearch.sn2ne.large"
  data_node_disk_size              = 20
  data_node_disk_type              = "cloud_ssd"
  enable_kibana_public_network     = false
  data_node_disk_performance_level = "PL1"
  zone_count                       = 0
  public_whitelist                 = ["0.0.0.0/0"]
  kibana_whitelist                 = ["0.0.0.0/0"]
}

output "elasticsearch_instance_new_version" { value = alicloud_elasticsearch_instance.new.version }
