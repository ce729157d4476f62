Version: 1
Draft: true
ResourceType: {From: alicloud_cen_route_service, To: ALIYUN::CEN::CenRouteService}
Properties:
  access_region_id: AccessRegionId
  cen_id: CenId
  description: Description
  host: Host
  host_region_id: HostRegionId
  host_vpc_id: HostVpcId
