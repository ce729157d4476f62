Version: 1
ResourceType: {From: alicloud_edas_application, To: ALIYUN::EDAS::Application}
Properties:
  application_name: ApplicationName
  cluster_id: ClusterId
  build_pack_id: {To: BuildPackId, ZeroIsUnset: true}
  descriotion: Description
  health_check_url: HealthCheckURL
  logical_region_id: LogicalRegionId
  group_id: {Harmless: the provider deploys a package only if it has both war_url and group_id}
  package_version: {Harmless: the provider deploys a package only if it has both war_url and group_id}
  war_url: {Harmless: the provider deploys a package only if it has both war_url and group_id}
  package_type: {To: PackageType, Values: {JAR: jar, WAR: war}}
  ecu_info: {To: EcuInfo, Handler: comma_join}
Cases:
  - When: given(self.war_url) && given(self.group_id)
    Properties:
      group_id: Deployment.GroupId
      war_url: Deployment.WarUrl
      # For a missing version the provider takes the time of day.
      package_version: {To: Deployment.PackageVersion, Default: "1"}
Attributes:
  id: AppId
Checked: source
