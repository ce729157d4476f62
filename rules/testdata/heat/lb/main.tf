resource "openstack_lb_loadbalancer_v2" "main" {
  name                  = "main"
  description           = "Main"
  admin_state_up        = true
  vip_subnet_id         = "s1"
  vip_address           = "10.0.0.4"
  flavor_id             = "f1"
  loadbalancer_provider = "amphora"
  availability_zone     = "az1"
  tenant_id             = "p1"
}

resource "openstack_lb_listener_v2" "tls" {
  name                      = "tls"
  description               = "TLS"
  admin_state_up            = true
  loadbalancer_id           = openstack_lb_loadbalancer_v2.main.id
  protocol                  = "TERMINATED_HTTPS"
  protocol_port             = 443
  default_pool_id           = openstack_lb_pool_v2.web.id
  connection_limit          = 100
  allowed_cidrs             = ["192.0.2.0/24"]
  default_tls_container_ref = "https://keys.example.com/1"
  sni_container_refs        = ["https://keys.example.com/2"]
  tenant_id                 = "p1"
}

resource "openstack_lb_listener_v2" "tcp" {
  loadbalancer_id = openstack_lb_loadbalancer_v2.main.id
  protocol        = "TCP"
  protocol_port   = 22
}

resource "openstack_lb_pool_v2" "web" {
  name            = "web"
  description     = "Web"
  admin_state_up  = true
  loadbalancer_id = openstack_lb_loadbalancer_v2.main.id
  protocol        = "HTTP"
  lb_method       = "ROUND_ROBIN"
  tls_enabled     = true
  persistence {
    type        = "APP_COOKIE"
    cookie_name = "session"
  }
}

resource "openstack_lb_pool_v2" "tcp" {
  listener_id = openstack_lb_listener_v2.tcp.id
  protocol    = "TCP"
  lb_method   = "SOURCE_IP"
}

resource "openstack_lb_member_v2" "web" {
  pool_id         = openstack_lb_pool_v2.web.id
  address         = "10.0.0.5"
  protocol_port   = 80
  subnet_id       = "s1"
  weight          = 0
  admin_state_up  = true
  monitor_address = "10.0.0.6"
  monitor_port    = 81
  tags            = ["a"]
}

resource "openstack_lb_members_v2" "tcp" {
  pool_id = openstack_lb_pool_v2.tcp.id
  member {
    address       = "10.0.0.7"
    protocol_port = 22
  }
  member {
    address       = "10.0.0.8"
    protocol_port = 22
    weight        = 2
    backup        = true
  }
}

resource "openstack_lb_monitor_v2" "web" {
  pool_id          = openstack_lb_pool_v2.web.id
  type             = "HTTP"
  delay            = 10
  timeout          = 5
  max_retries      = 2
  max_retries_down = 3
  url_path         = "/health"
  http_method      = "HEAD"
  expected_codes   = "200-204"
  admin_state_up   = true
  tenant_id        = "p1"
}

resource "openstack_lb_l7policy_v2" "api" {
  name             = "api"
  description      = "API"
  admin_state_up   = true
  listener_id      = openstack_lb_listener_v2.tls.id
  action           = "REDIRECT_TO_POOL"
  position         = 1
  redirect_pool_id = openstack_lb_pool_v2.web.id
}

resource "openstack_lb_l7policy_v2" "away" {
  listener_id  = openstack_lb_listener_v2.tls.id
  action       = "REDIRECT_TO_URL"
  redirect_url = "https://example.com/"
}

resource "openstack_lb_l7rule_v2" "api" {
  l7policy_id    = openstack_lb_l7policy_v2.api.id
  type           = "HEADER"
  compare_type   = "EQUAL_TO"
  key            = "X-Api"
  value          = "1"
  invert         = true
  admin_state_up = true
}

output "port" { value = openstack_lb_loadbalancer_v2.main.vip_port_id }
