Version: 1
ResourceType: {From: data.aws_eks_addon_version, To: Custom::Lookup}
AnyRegion: true
Helper:
  Kind: lookup
  Allow:
    - {Actions: [eks:DescribeAddonVersions], On: '"*"'}
Constants: {Service: eks, Operation: describe_addon_versions}
Properties:
  addon_name: Parameters.addonName
  kubernetes_version: Parameters.kubernetesVersion
Set:
  # The provider takes the first that the service lists for the most recent.
  Select: 'self.most_recent == true ? "addons[].addonVersions[] | [0]" : "addons[].addonVersions[] | [?compatibilities[?defaultVersion]] | [0]"'
Attributes:
  id: {Value: self.addon_name}
  version: {Value: found("addonVersion")}
