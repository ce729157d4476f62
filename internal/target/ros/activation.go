package ros

import (
	"maps"
	"slices"

	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/template"
)

// serviceNames lists the data sources that change the account when they are read, each with
// the name by which ROS switches the same service on. It is empty where ROS has none.
var serviceNames = map[string]string{
	"alicloud_ack_service":                                 "CS",
	"alicloud_api_gateway_service":                         "ApiGateway",
	"alicloud_brain_industrial_service":                    "BrainIndustrial",
	"alicloud_cdn_service":                                 "CDN",
	"alicloud_cen_transit_router_service":                  "TransitRouter",
	"alicloud_cloud_sso_service":                           "CloudSSO",
	"alicloud_cloud_storage_gateway_service":               "CloudStorageGateway",
	"alicloud_cms_service":                                 "CMS",
	endpointACL:                                            "",
	"alicloud_cr_service":                                  "CR",
	"alicloud_data_works_service":                          "DataWorks",
	"alicloud_datahub_service":                             "DataHub",
	"alicloud_dcdn_service":                                "DCDN",
	"alicloud_edas_service":                                "EDAS",
	"alicloud_event_bridge_service":                        "",
	"alicloud_express_connect_physical_connection_service": "",
	"alicloud_fc_service":                                  "FC",
	"alicloud_fnf_service":                                 "FNF",
	"alicloud_hbr_service":                                 "HBR",
	"alicloud_iot_service":                                 "IOT",
	"alicloud_kms_service":                                 "KMS",
	"alicloud_log_service":                                 "SLS",
	"alicloud_maxcompute_service":                          "MaxCompute",
	"alicloud_mns_service":                                 "MNS",
	"alicloud_nas_service":                                 "NAS",
	"alicloud_ons_service":                                 "RocketMQ",
	"alicloud_oss_service":                                 "OSS",
	"alicloud_ots_service":                                 "OTS",
	"alicloud_privatelink_service":                         "PrivateLink",
	"alicloud_pvtz_service":                                "PrivateZone",
	"alicloud_sae_service":                                 "SAE",
	"alicloud_vpc_flow_log_service":                        "",
	"alicloud_vpc_traffic_mirror_service":                  "TrafficMirror",
	"alicloud_vs_service":                                  "VS",
}

// endpointACL switches a registry's endpoint on or off, and so acts whatever it is given.
const endpointACL = "alicloud_cr_endpoint_acl_service"

var switches = slices.Sorted(maps.Keys(serviceNames))

func activation(dataType string, args *value.Value) (r *template.Resource, acts bool) {
	enable := args.Get("enable")
	if enable == nil {
		return nil, false
	}
	if name := serviceNames[dataType]; enable.Scalar() && enable.Text == "On" && name != "" {
		return &template.Resource{Type: "ALIYUN::ROS::AutoEnableService", Properties: value.Pair("ServiceName", value.Str(name))}, true
	}
	// Off does nothing, but for CloudSSO, which it switches off.
	isOff := enable.Scalar() && enable.Text == "Off"
	return nil, !isOff || dataType == "alicloud_cloud_sso_service"
}
