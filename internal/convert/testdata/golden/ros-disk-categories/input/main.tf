locals {
  image   = "m-base"
  size    = "ecs.c8i.xlarge"
  vswitch = "vsw-build"
  groups  = ["sg-build"]
}

variable "category" {
  default = "cloud_essd"
}

# The provider leaves the system disk to ECS, but has a default for a data disk.
resource "alicloud_instance" "unsaid" {
  image_id        = local.image
  instance_type   = local.size
  vswitch_id      = local.vswitch
  security_groups = local.groups

  data_disks {
    size = 200
  }
}

resource "alicloud_instance" "unsaid_and_encrypted" {
  image_id              = local.image
  instance_type         = local.size
  vswitch_id            = local.vswitch
  security_groups       = local.groups
  system_disk_encrypted = true
}

# The level depends on the category, which stays a parameter all the same.
resource "alicloud_instance" "said" {
  image_id                      = local.image
  instance_type                 = local.size
  vswitch_id                    = local.vswitch
  security_groups               = local.groups
  system_disk_category          = var.category
  system_disk_performance_level = "PL0"
}

resource "alicloud_instance" "launched" {
  image_id           = local.image
  instance_type      = local.size
  vswitch_id         = local.vswitch
  security_groups    = local.groups
  launch_template_id = alicloud_ecs_launch_template.builder.id
}

# Neither the provider nor ROS gives a launch template a category.
resource "alicloud_ecs_launch_template" "builder" {
  launch_template_name = "builder"
}

# Here the provider leaves both kinds of disk to ECS.
resource "alicloud_ecs_instance_set" "builders" {
  amount             = 3
  image_id           = local.image
  instance_type      = local.size
  vswitch_id         = local.vswitch
  security_group_ids = local.groups

  data_disks {
    disk_size = 200
  }
}

# Here it has a default for the system disk, and none for a data disk.
resource "alicloud_ess_scaling_configuration" "builders" {
  scaling_group_id   = "asg-build"
  image_id           = local.image
  instance_type      = local.size
  security_group_ids = local.groups

  data_disk {
    size = 200
  }
}
