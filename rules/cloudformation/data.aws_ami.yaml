Version: 1
ResourceType: {From: data.aws_ami, To: Custom::Lookup}
AnyRegion: true
Helper:
  Kind: lookup
  Allow:
    - {Actions: [ec2:DescribeImages], On: '"*"'}
Let:
  filters: '{for f in self.filter : f.name => f.values...}'
  name: 'try(one(flatten(filters["name"])), "")'
  # Canonical and Amazon publish the newest image of each of these lines as an SSM parameter.
  ubuntu: 'try(regex("^ubuntu/images/hvm-ssd(?P<gp3>-gp3|)/ubuntu-(?P<release>[a-z]+-[0-9.]+)-(?P<processor>amd64|arm64)-server-\\*$", name), null)'
  volumes: '{"bionic-18.04" = "", "focal-20.04" = "", "jammy-22.04" = "", "noble-24.04" = "-gp3"}'
  amazon: 'try(regex("^(?P<line>amzn2-ami-(?:kernel-5\\.10-)?hvm)-(?:2\\.0\\.)?\\*-(?P<processor>x86_64|arm64)-gp2$", name), null)'
  owner: 'try(one(self.owners), "")'
  published: |
    (ubuntu != null ? (owner == "099720109477" && lookup(volumes, ubuntu.release, "none") == ubuntu.gp3 ?
      "canonical/ubuntu/server/${split("-", ubuntu.release)[1]}/stable/current/${ubuntu.processor}/hvm/${ubuntu.gp3 == "" ? "ebs-gp2" : "ebs-gp3"}/ami-id" : null) :
    amazon != null && contains(["amazon", "137112412989"], owner) ? "ami-amazon-linux-latest/${amazon.line}-${amazon.processor}-gp2" : null)
  # What every image of such a line has. A filter that asks for anything else needs the real search.
  usual: |
    {
      name = name, virtualization-type = "hvm", root-device-type = "ebs", state = "available",
      architecture = strcontains(name, "arm64") ? "arm64" : "x86_64",
    }
  only_usual: 'alltrue([for f in self.filter : contains(f.values, lookup(usual, f.name, ""))])'
  means_published: |
    try(self.most_recent == true && published != null && only_usual && !given(self.name_regex) && !given(self.executable_users)
      && length(setsubtract(wanted, ["id", "image_id"])) == 0, false)
Cases:
  - When: 'helpers ? false : means_published'
    Attributes:
      id: &published
        Value: 'stored("ssm", "/aws/service/${published}")'
        Warning: >-
          the stack takes the image that its publisher names as the current one in a public SSM parameter, which may lag the newest match.
          An update may find another and replace what runs on it, as Terraform would; give the parameter to keep one
      image_id: *published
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
  - When: helpers && self.most_recent == true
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
