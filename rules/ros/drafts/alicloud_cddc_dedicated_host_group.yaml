Version: 1
Draft: true
ResourceType: {From: alicloud_cddc_dedicated_host_group, To: ALIYUN::CDDC::DedicatedHostGroup}
Properties:
  allocation_policy: AllocationPolicy
  cpu_allocation_ratio: CpuAllocationRatio
  dedicated_host_group_desc: DedicatedHostGroupDesc
  disk_allocation_ratio: DiskAllocationRatio
  engine: Engine
  host_replace_policy: HostReplacePolicy
  mem_allocation_ratio: MemAllocationRatio
  vpc_id: VpcId
Attributes:
  allocation_policy: AllocationPolicy
  cpu_allocation_ratio: CpuAllocationRatio
  disk_allocation_ratio: DiskAllocationRatio
  host_replace_policy: HostReplacePolicy
  id: DedicatedHostGroupId
  mem_allocation_ratio: MemAllocationRatio
  open_permission: OpenPermission
# Unmapped: open_permission
