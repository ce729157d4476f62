Version: 1
Draft: true
ResourceType: {From: alicloud_slb_load_balancer, To: ALIYUN::SLB::LoadBalancer}
Properties:
  address_ip_version: AddressIPVersion
  address_type: AddressType
  bandwidth: Bandwidth
  instance_charge_type: InstanceChargeType
  internet_charge_type: InternetChargeType
  load_balancer_name: LoadBalancerName
  load_balancer_spec: LoadBalancerSpec
  master_zone_id: MasterZoneId
  modification_protection_reason: ModificationProtectionReason
  modification_protection_status: ModificationProtectionStatus
  name: LoadBalancerName
  resource_group_id: ResourceGroupId
  slave_zone_id: SlaveZoneId
  tags: {To: Tags, Handler: tags_dict_to_list}
  vswitch_id: VSwitchId
Attributes:
  address_type: AddressType
  id: LoadBalancerId
  load_balancer_name: LoadBalancerName
  load_balancer_spec: LoadBalancerSpec
  master_zone_id: MasterZoneId
  name: LoadBalancerName
  resource_group_id: ResourceGroupId
  slave_zone_id: SlaveZoneId
# Unmapped: address, delete_protection, internet, payment_type, period, specification, status
