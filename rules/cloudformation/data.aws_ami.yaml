Version: 1
ResourceType: {From: data.aws_ami, To: Custom::Lookup}
AnyRegion: true
Helper:
  Kind: lookup
  Allow:
    - {Actions: [ec2:DescribeImages], On: '"*"'}
Constants: {Service: ec2, Operation: describe_images, Select: Images}
Properties:
  owners: Parameters.Owners
  executable_users: Parameters.ExecutableUsers
  include_deprecated: {To: Parameters.IncludeDeprecated, Default: false}
  filter: {To: Parameters.Filters, Type: List, Schema: {name: Name, values: Values}}
  name_regex: {To: Where, Value: '[{Path = "Name", Matches = pattern(value)}]'}
  most_recent: {To: Latest, Value: 'value ? "CreationDate" : null'}
  allow_unsafe_filter: {Harmless: it only turns an error of the provider's into a warning}
Set:
  # Unfiltered, an owner's images may not fit into the function's memory at once.
  Parameters.MaxResults: 'given(self.filter) ? null : 1000'
Checks:
  - When: self.most_recent == true
    Argument: most_recent
    Code: differs
    Info: the newest image is looked up when the stack is made and when the data source changes, and not at each update as by Terraform; give the parameter to move to another
  - When: |
      self.most_recent == true && !given(self.owners) && !anytrue([for f in self.filter : contains(["image-id", "owner-id"], f.name)])
    Argument: owners
    Warning: anyone can publish an image that becomes the newest match, which version 6 of the provider refuses; set owners
Attributes:
  id: {Value: found("ImageId")}
  image_id: {Value: found("ImageId")}
  arn: {Value: '"arn:${partition}:ec2:${region}::image/${found("ImageId")}"'}
  name: {Value: found("Name")}
  description: {Value: found("Description")}
  architecture: {Value: found("Architecture")}
  boot_mode: {Value: found("BootMode")}
  creation_date: {Value: found("CreationDate")}
  deprecation_time: {Value: found("DeprecationTime")}
  ena_support: {Value: 'found("EnaSupport || `false`")'}
  hypervisor: {Value: found("Hypervisor")}
  image_location: {Value: found("ImageLocation")}
  image_owner_alias: {Value: found("ImageOwnerAlias")}
  image_type: {Value: found("ImageType")}
  imds_support: {Value: found("ImdsSupport")}
  owner_id: {Value: found("OwnerId")}
  platform: {Value: found("Platform")}
  platform_details: {Value: found("PlatformDetails")}
  public: {Value: found("Public")}
  root_device_name: {Value: found("RootDeviceName")}
  root_device_type: {Value: found("RootDeviceType")}
  state: {Value: found("State")}
  usage_operation: {Value: found("UsageOperation")}
  virtualization_type: {Value: found("VirtualizationType")}
