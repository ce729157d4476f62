Version: 1
ResourceType: {From: alicloud_edas_application, To: ALIYUN::EDAS::Application}
Properties:
  application_name: ApplicationName
  cluster_id: ClusterId
  build_pack_id: BuildPackId
  descriotion: Description
  health_check_url: HealthCheckURL
  logical_region_id: LogicalRegionId
  group_id: Deployment.GroupId
  package_version: Deployment.PackageVersion
  war_url: Deployment.WarUrl
  package_type: {To: PackageType, Values: {JAR: jar, WAR: war}}
  ecu_info: {To: EcuInfo, Handler: comma_join}
Attributes:
  id: AppId
