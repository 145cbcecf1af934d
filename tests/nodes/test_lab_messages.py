import pytest

from sayfly.errors import SayflyError
from sayfly.nodes.lab_messages import interface, message_of

pytestmark = pytest.mark.ros


def test_nested_fields_lists_and_products_are_filled():
    fields = {"parameters": [{"name": "{mode}", "value": {"type": "3", "double_value": "-{n}*2"}}]}
    kind = interface("rcl_interfaces/srv/SetParameters").Request
    (parameter,) = message_of(kind, fields, {"mode": "gain", "n": -1.5}).parameters
    assert (parameter.name, parameter.value.type, parameter.value.double_value) == ("gain", 3, 3)


@pytest.mark.parametrize(
    ("type", "fields", "message"),
    [
        ("std_msgs/UInt8", {"data": "256"}, "data: 256 does not fit in uint8"),
        ("std_msgs/Float32", {"data": "high"}, "'high' is not a number"),
        ("std_msgs/Float32", {"date": "1"}, "no field 'date'. It has: data"),
        ("geometry_msgs/Twist", {"linear": "1"}, "give the fields of Vector3"),
        ("geometry_msgs/PoseWithCovariance", {"covariance": ["1"]}, "a list of 36"),
        ("std_msgs/Nothing", {}, "not installed"),
    ],
)
def test_a_field_that_does_not_fit_is_named(type, fields, message):
    with pytest.raises(SayflyError, match=message):
        message_of(interface(type), fields, {})
