resource "alicloud_mse_cluster" "nacos" {
  cluster_alias_name        = "nacos"
  cluster_type              = "Nacos-Ans"
  cluster_version           = "NACOS_2_0_0"
  cluster_specification     = "MSE_SC_2_4_60_c"
  mse_version               = "mse_pro"
  instance_count            = 3
  disk_type                 = "alicloud-disk-ssd-multi-zone"
  net_type                  = "privatenet"
  pub_network_flow          = "1"
  pub_slb_specification     = "slb.s1.small"
  private_slb_specification = "slb.s1.small"
  connection_type           = "slb"
  vswitch_id                = "vsw-1"
  acl_entry_list            = ["192.0.2.0/24"]
  request_pars              = "{}"
}

resource "alicloud_mse_cluster" "private" {
  cluster_type          = "ZooKeeper"
  cluster_version       = "ZooKeeper_3_8_0"
  cluster_specification = "MSE_SC_1_2_60_c"
  instance_count        = 3
  net_type              = "privatenet"
  pub_network_flow      = "0"
  acl_entry_list        = ["192.0.2.0/24"]
}
