variable "canary_weight" {
  default = 5
}

resource "alicloud_alb_server_group" "shop" {
  server_group_name = "shop"
  vpc_id            = "vpc-shop"

  health_check_config {
    health_check_enabled = true
  }

  servers {
    server_type = "Ecs"
    server_id   = "i-unweighted"
    port        = 8080
  }

  servers {
    server_type = "Ecs"
    server_id   = "i-canary"
    port        = 8080
    weight      = var.canary_weight
  }
}

# A function has neither a port nor a weight, whatever is written.
resource "alicloud_alb_server_group" "thumbnails" {
  server_group_name = "thumbnails"
  server_group_type = "Fc"
  vpc_id            = "vpc-shop"

  health_check_config {
    health_check_enabled = false
  }

  servers {
    server_type = "Fc"
    server_id   = "acs:fc:cn-hangzhou:1234567890:functions/thumbnails"
    port        = 80
    weight      = 50
  }
}

resource "alicloud_nlb_server_group_server_attachment" "any_port" {
  server_group_id = "sgp-games"
  server_type     = "Ecs"
  server_id       = "i-unweighted"
}

resource "alicloud_nlb_server_group_server_attachment" "drained" {
  server_group_id = "sgp-mail"
  server_type     = "Ecs"
  server_id       = "i-drained"
  port            = 25
  weight          = 0
}

resource "alicloud_slb_server_group" "admin" {
  load_balancer_id = "lb-admin"

  servers {
    server_ids = ["i-unweighted"]
    port       = 8443
  }

  servers {
    server_ids = ["i-drained"]
    port       = 8443
    weight     = 0
  }
}

resource "alicloud_slb_server_group_server_attachment" "spare" {
  server_group_id = alicloud_slb_server_group.admin.id
  server_id       = "i-spare"
  port            = 8443
}
