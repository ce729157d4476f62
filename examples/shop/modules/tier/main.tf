# One server in each vSwitch, behind a security group that opens the given ports.

variable "name" { type = string }
variable "vpc_id" { type = string }
variable "vswitch_ids" { type = list(string) }
variable "image_id" { type = string }
variable "instance_type" { type = string }
variable "password" { type = string }
variable "ports" { type = map(number) }
variable "clients" { type = string }
variable "tags" { type = map(string) }

variable "bandwidth_mbps" {
  description = "Outbound bandwidth. With 0 the servers have no public address."
  type        = number
  default     = 0
}

resource "alicloud_security_group" "this" {
  security_group_name = var.name
  vpc_id              = var.vpc_id
  tags                = var.tags
}

resource "alicloud_security_group_rule" "in" {
  for_each = var.ports

  security_group_id = alicloud_security_group.this.id
  type              = "ingress"
  ip_protocol       = "tcp"
  nic_type          = "intranet"
  port_range        = "${each.value}/${each.value}"
  cidr_ip           = var.clients
}

resource "alicloud_instance" "server" {
  count = length(var.vswitch_ids)

  instance_name              = "${var.name}-${count.index + 1}"
  image_id                   = var.image_id
  instance_type              = var.instance_type
  password                   = var.password
  vswitch_id                 = var.vswitch_ids[count.index]
  security_groups            = [alicloud_security_group.this.id]
  system_disk_category       = "cloud_essd"
  internet_max_bandwidth_out = var.bandwidth_mbps
  tags                       = var.tags
}

output "server_ids" { value = alicloud_instance.server[*].id }
