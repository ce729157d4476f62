Version: 1
Draft: true
ResourceType: {From: alicloud_cs_kubernetes_node_pool, To: ALIYUN::CS::ClusterNodePool}
Properties:
  cluster_id: ClusterId
  management:
    To: Management
    Type: Map
    Schema:
      auto_repair: AutoRepair
      enable: {To: Enable, Default: true}
  tee_config:
    To: TeeConfig
    Type: Map
    Schema:
      tee_enable: TeeEnable
Attributes:
  node_pool_id: NodePoolId
# Unmapped: auto_mode, auto_renew, auto_renew_period, cis_enabled, compensate_with_on_demand, containerd_config, cpu_policy, data_disks, deployment_set_id, desired_size, eflo_node_group, force_delete, format_disk, image_id, image_type, install_cloud_monitor, instance_charge_type, instance_metadata_options, instance_patterns, instance_types, instances, internet_charge_type, internet_max_bandwidth_out, keep_instance_name, key_name, kms_encrypted_password, kms_encryption_context, kubelet_configuration, labels, login_as_non_root, management.auto_repair_policy, management.auto_upgrade, management.auto_upgrade_policy, management.auto_vul_fix, management.auto_vul_fix_policy, management.max_unavailable, management.surge, management.surge_percentage, multi_az_policy, name, node_count, node_name_mode, node_pool_name, on_demand_base_capacity, on_demand_percentage_above_base_capacity, password, period, period_unit, platform, pre_user_data, private_pool_options, ram_role_name, rds_instances, resource_group_id, rolling_policy, rollout_policy, runtime_name, runtime_version, scaling_config, scaling_policy, security_group_id, security_group_ids, security_hardening_os, soc_enabled, spot_instance_pools, spot_instance_remedy, spot_price_limit, spot_strategy, system_disk_bursting_enabled, system_disk_categories, system_disk_category, system_disk_encrypt_algorithm, system_disk_encrypted, system_disk_kms_key, system_disk_performance_level, system_disk_provisioned_iops, system_disk_size, system_disk_snapshot_policy_id, tags, taints, type, unschedulable, update_nodes, upgrade_policy, user_data, vswitch_ids
