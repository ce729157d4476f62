provider "alicloud" {
  region = "cn-hangzhou"
}

variable "root_password" {
  default = "example-Pw-5530"
}

variable "vswitch_id" {
  type = string
}

variable "group_ids" {
  type = list(string)
}

data "alicloud_images" "linux" {
  owners     = "system"
  name_regex = "^aliyun_3"
}

data "alicloud_instance_types" "small" {
  cpu_core_count = 2
}

resource "alicloud_instance" "app" {
  image_id        = data.alicloud_images.linux.images[0].id
  instance_type   = data.alicloud_instance_types.small.instance_types[0].id
  vswitch_id      = var.vswitch_id
  security_groups = var.group_ids
  password        = var.root_password
  user_data       = base64encode("#!/bin/sh\necho app:${var.root_password} | chpasswd\n")

  dynamic "data_disks" {
    for_each = { logs = 40, data = 100 }

    content {
      name     = data_disks.key
      size     = data_disks.value
      category = "cloud_essd"
    }
  }
}
