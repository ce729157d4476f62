provider "openstack" {
  region = "RegionOne"
}

variable "subnet_id" {
  type = string
}

resource "openstack_lb_loadbalancer_v2" "web" {
  name          = "web"
  vip_subnet_id = var.subnet_id

  timeouts {
    create = "20m"
  }
}

resource "openstack_lb_listener_v2" "http" {
  loadbalancer_id = openstack_lb_loadbalancer_v2.web.id
  protocol        = "HTTP"
  protocol_port   = 80
}

resource "openstack_lb_pool_v2" "web" {
  listener_id = openstack_lb_listener_v2.http.id
  protocol    = "HTTP"
  lb_method   = "ROUND_ROBIN"
}

resource "openstack_lb_members_v2" "web" {
  pool_id = openstack_lb_pool_v2.web.id

  member {
    address       = "10.5.0.11"
    protocol_port = 8080
  }

  member {
    address       = "10.5.0.12"
    protocol_port = 8080
  }
}
