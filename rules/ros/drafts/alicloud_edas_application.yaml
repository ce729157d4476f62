Version: 1
Draft: true
ResourceType: {From: alicloud_edas_application, To: ALIYUN::EDAS::Application}
Properties:
  application_name: ApplicationName
  build_pack_id: BuildPackId
  cluster_id: ClusterId
  health_check_url: HealthCheckURL
  logical_region_id: LogicalRegionId
# Unmapped: descriotion, ecu_info, group_id, package_type, package_version, war_url
