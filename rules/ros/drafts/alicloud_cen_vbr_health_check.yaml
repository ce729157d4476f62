Version: 1
Draft: true
ResourceType: {From: alicloud_cen_vbr_health_check, To: ALIYUN::CEN::CenVbrHealthCheck}
Properties:
  cen_id: CenId
  health_check_interval: {To: HealthCheckInterval, Default: 2}
  health_check_source_ip: HealthCheckSourceIp
  health_check_target_ip: HealthCheckTargetIp
  healthy_threshold: {To: HealthyThreshold, Default: 8}
  vbr_instance_id: VbrInstanceId
  vbr_instance_owner_id: VbrInstanceOwnerId
  vbr_instance_region_id: VbrInstanceRegionId
Attributes:
  health_check_source_ip: HealthCheckSourceIp
